pub mod cards;
pub mod definition;
pub mod engine;
pub mod fault;
pub mod keyword;
pub mod limits;
pub mod random;
#[cfg(test)]
mod testing;

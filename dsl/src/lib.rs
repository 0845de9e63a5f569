//! TableGen rules, checked, proved and compiled to matcher tables.

//! A table-driven DAG combiner, legaliser and instruction selector.

"""The database: transactions, the project's tables, and its rows as objects."""

"""One reader for each kind of file that a table comes in. `people.tables` chooses among them."""

"""Pure decisions. Time is an argument; an answer carries its reason and its expiry."""

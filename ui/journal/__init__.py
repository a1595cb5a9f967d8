"""The campaign's memory: the journal, its nights and recaps, notes, records and search."""

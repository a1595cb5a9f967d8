"""Reading heroes from what people already have. It is imported when it is first used."""

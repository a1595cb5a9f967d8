"""The rules in our own words, on screen and on paper."""

"""The many ways to write one thing: a phrase, a number, a time, a street."""

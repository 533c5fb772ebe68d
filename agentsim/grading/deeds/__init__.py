"""Grade what an agent did, by the structure of its calls and effects."""

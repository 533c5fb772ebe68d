"""The contents of a report are assembled here, from a summary, a comparison or an audit."""

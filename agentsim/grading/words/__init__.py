"""Grade what an agent said: the judge, and the offline refusal detector."""

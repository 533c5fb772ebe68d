"""What every part shares: records, verdicts, errors and secrets."""

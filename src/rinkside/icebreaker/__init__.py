"""Ice Breaker. Comments cite the rules of docs/rules-icebreaker.md by number."""

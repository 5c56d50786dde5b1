"""Hockey Duel. Comments cite the rules of docs/rules-duel.md by number."""

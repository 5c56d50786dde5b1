"""`rinkside`, but with the same deal and the same bots' choices at every table, so that a test repeats itself."""

from types import SimpleNamespace
from unittest.mock import patch

from rinkside import games
from rinkside.cli import main
from rinkside.tables import opening, tokens

# Two simple players finish a round of Hockey Duel on this deal in about nine turns.
SEED = 513

if __name__ == "__main__":
    key = games.key_for(SEED)
    same_bots = SimpleNamespace(new_token=lambda: str(SEED), new_table_id=tokens.new_table_id)
    with patch.object(games, "key_for", lambda _: key), patch.object(opening, "tokens", same_bots):
        main()

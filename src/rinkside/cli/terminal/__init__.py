"""What `play`, `replay` and `simulate` show in a terminal."""

"""What both games share. Nothing here knows either of them."""

"""What each board shows to help its player, worked out from one seat's view alone."""

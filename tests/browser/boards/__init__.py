"""The two boards, tried on chosen positions."""

"""Judgement in Ice Breaker."""

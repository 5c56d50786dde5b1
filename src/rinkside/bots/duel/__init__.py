"""Judgement in Hockey Duel."""

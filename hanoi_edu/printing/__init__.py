"""Worksheets and their computed answer keys."""

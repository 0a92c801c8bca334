"""Thin ipywidgets classes, each with its JavaScript and CSS beside it."""

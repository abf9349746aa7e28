"""Pocket zines and rules booklets, made with ReportLab's Platypus. Lengths here are in millimetres.

`typesetting` turns a game's blocks into flowables, `pages` breaks those into small pages, and `imposition`
puts the pages on paper.
"""

"""The guns in the heroes' hands.

They are drawn in centimetres from the middle of the right fist: u along the barrel, v up and w to the right.
"""

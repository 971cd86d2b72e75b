"""Plays teams that are written for UC Berkeley's capture contest, on the teacher's copy of that course's code."""

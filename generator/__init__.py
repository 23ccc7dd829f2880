"""Rulebinder: a compiler for tabletop rules. The command line is its only public interface."""

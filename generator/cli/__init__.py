"""Arguments and printing, one file a command. Commands import late, to start fast."""

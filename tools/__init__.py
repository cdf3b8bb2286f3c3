"""The command line, the menu, the editor, the web export and the benchmark."""

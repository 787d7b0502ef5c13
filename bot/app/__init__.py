"""Starting and running: the command line, the client, monitoring and the demo."""

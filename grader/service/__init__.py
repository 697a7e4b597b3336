"""What the web service does, apart from HTTP: accounts, the queue, jobs and exercises."""

"""Table talk: what guests say to one another, who sees it, and how it is added to outgoing messages."""

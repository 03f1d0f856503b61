#!/usr/bin/env python3
from partyhost.cli import main

if __name__ == "__main__":
    main()

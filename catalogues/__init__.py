"""The tool behind `./run catalogues`. It is for developers, and is not installed."""

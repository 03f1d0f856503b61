from partyhost.web.accounts.host_links import first_host_path

__all__ = ["first_host_path"]

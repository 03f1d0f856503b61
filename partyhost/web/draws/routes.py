"""Which of a host's routes serve a draw. The rest refuse one, so that a new page cannot leak it."""

from partyhost.parties.models import Party

ONLY_FOR_DRAWS = "draw_"
SHARED = frozenset(
    """party party_invite party_remind party_announce party_tell_changes party_dismiss_notice
    party_start party_rehearse party_copy party_replace_link party_spoilers host_contacts
    needs_you_reply needs_you_dismiss joiner_approve joiner_decline player player_rsvp player_resend
    party_attendance party_in_room party_play_too party_stop_playing
    party_messages party_phones party_file party_results_csv party_cheat_sheet
    party_edit party_cohosts cohost_remove cohost_link_withdraw
    party_guests guest_edit guest_new_link guest_remove guest_import guest_import_save
    guest_links guest_links_csv party_households household_new household_edit household_remove
    party_privacy party_keep party_erase_guest party_delete""".split()  # noqa: SIM905
)


def serves(route: str, party: Party) -> bool:
    if route.startswith(ONLY_FOR_DRAWS):
        return party.is_draw
    return route in SHARED or not party.is_draw

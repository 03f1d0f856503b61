from django.urls import include, path

from partyhost.web import change_offer
from partyhost.web.console import (
    announcing,
    attendance,
    copies,
    game_buttons,
    message_log,
    needs_you,
    party_page,
    players,
    preparing,
)
from partyhost.web.console.actions import action
from partyhost.web.results import downloads
from partyhost.web.results.recap import recap
from partyhost.web.seating import forecast
from partyhost.web.seating.views import choose_table, reorder, seats

of_a_party = [
    path("", party_page.party_page, name="party"),
    path("invite/", action(preparing.invite), name="party_invite"),
    path("remind/", action(preparing.remind), name="party_remind"),
    path("tell-changes/", action(change_offer.answer_offer, "party_edit"), name="party_tell_changes"),
    path("announce/", announcing.announce, name="party_announce"),
    path("needs-you/<int:guest_id>/reply/", needs_you.reply, name="needs_you_reply"),
    path("needs-you/<int:guest_id>/dismiss/", action(needs_you.dismiss), name="needs_you_dismiss"),
    path("needs-you/<int:guest_id>/undo/", action(needs_you.undo), name="needs_you_undo"),
    path("attendance/", attendance.attendance_page, name="party_attendance"),
    path("attendance/room/", action(attendance.set_in_room), name="party_in_room"),
    path("attendance/play/", action(attendance.play_too, "party_attendance"), name="party_play_too"),
    path("attendance/watch/", action(attendance.stop_playing, "party_attendance"), name="party_stop_playing"),
    path("joiners/<int:guest_id>/approve/", action(preparing.approve), name="joiner_approve"),
    path("joiners/<int:guest_id>/decline/", action(preparing.decline), name="joiner_decline"),
    path("dismiss-notice/", action(preparing.dismiss_notice), name="party_dismiss_notice"),
    path("replace-link/", action(preparing.replace_link), name="party_replace_link"),
    path("rehearse/", action(copies.rehearse), name="party_rehearse"),
    path("start/", action(preparing.start), name="party_start"),
    path("seats/", seats, name="party_seats"),
    path("seats/order/", action(reorder, refused_to="party_seats"), name="seats_reorder"),
    path("seats/table/", action(choose_table, refused_to="party_seats"), name="seats_choose_table"),
    path("seats/by-country/", action(forecast.seat_by_country), name="party_by_country"),
    path("time/", action(forecast.set_time), name="party_time"),
    path("time/fit/", action(forecast.fit), name="party_fit"),
    path("time/put-back/", action(forecast.put_back), name="party_unfit"),
    path("move/", action(game_buttons.move), name="party_move"),
    path("pause/", action(game_buttons.pause), name="party_pause"),
    path("resume/", action(game_buttons.resume), name="party_resume"),
    path("more-time/", action(game_buttons.more_time), name="party_more_time"),
    path("tables/<int:table_id>/undo/", action(game_buttons.undo), name="party_undo"),
    path("tables/<int:table_id>/restart/", action(preparing.back_to_before_start), name="party_restart"),
    path("opened/<int:gift_id>/name/", action(game_buttons.name_gift), name="party_name_gift"),
    path("end/", action(game_buttons.end), name="party_end"),
    path("latecomer/", players.latecomer, name="party_latecomer"),
    path("players/<int:guest_id>/", players.player, name="player"),
    path("players/<int:guest_id>/seat/", action(players.seat_listed), name="player_seat"),
    path("players/<int:guest_id>/rsvp/", action(players.set_rsvp), name="player_rsvp"),
    path("players/<int:guest_id>/wearing/", action(players.set_wearing), name="player_wearing"),
    path("players/<int:guest_id>/leave/", action(players.leave), name="player_leave"),
    path("players/<int:guest_id>/remove/", action(players.remove), name="player_remove"),
    path("players/<int:guest_id>/prize/", action(players.set_prize_aside), name="player_prize"),
    path("players/<int:guest_id>/come-back/", action(players.come_back), name="player_come_back"),
    path("players/<int:guest_id>/resend/", action(players.resend), name="player_resend"),
    path("messages/", message_log.message_log, name="party_messages"),
    path("recap/", recap, name="party_recap"),
    path("results.csv", downloads.results_csv, name="party_results_csv"),
    path("party.json", downloads.download_party_file, name="party_file"),
    path("cheat-sheet/", downloads.cheat_sheet, name="party_cheat_sheet"),
    path("rematch/", action(copies.rematch), name="party_rematch"),
    path("copy/", action(copies.copy_for_next_year), name="party_copy"),
]

urlpatterns = [path("parties/<int:party_id>/", include(of_a_party))]

from django.urls import include, path

from partyhost.web.console.actions import action
from partyhost.web.draws import buttons, changes, endings, exclusion_views, message_view, wish_views

of_a_party = [
    path("exclusions/", exclusion_views.exclusions_page, name="draw_exclusions"),
    path("exclusions/lift/", action(exclusion_views.lift, "draw_exclusions"), name="draw_lift"),
    path("exclusions/mix/", action(exclusion_views.mix, "draw_exclusions"), name="draw_mix"),
    path("exclusions/forget/", action(exclusion_views.forget, "draw_exclusions"), name="draw_forget"),
    path("wishes/", wish_views.wish_lists, name="draw_wishes"),
    path("wishes/<int:guest_id>/", wish_views.wish_list, name="draw_wish_list"),
    path("draw/remind/", action(buttons.remind), name="draw_remind"),
    path("draw/notes/", action(buttons.switch_notes), name="draw_notes"),
    path("draw/read/", message_view.read, name="draw_read"),
    path("draw/latecomer/", changes.latecomer, name="draw_latecomer"),
    path("draw/change/", changes.change, name="draw_change"),
    path("draw/call-off/", endings.call_off, name="draw_call_off"),
    path("draw/reveal/", endings.reveal, name="draw_reveal"),
    path("draw/end/", endings.end, name="draw_end"),
    path("draw/guests/<int:guest_id>/turn-down/", action(changes.turn_down), name="draw_turn_down"),
    path("draw/guests/<int:guest_id>/notes/", action(buttons.switch_notes_for), name="draw_guest_notes"),
    path("draw/guests/<int:guest_id>/stand-in/", action(buttons.stand_in), name="draw_stand_in"),
    path("draw/guests/<int:guest_id>/arrived/", action(buttons.mark_arrived), name="draw_arrived"),
]

urlpatterns = [path("parties/<int:party_id>/", include(of_a_party))]

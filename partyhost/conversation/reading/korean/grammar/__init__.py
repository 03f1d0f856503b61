"""Korean words as the stems and endings that cues see: 못가겠어요 is `못 가다 -ㄹ게`."""

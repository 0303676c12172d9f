/* Initials that a bar would not want on its screen. */
#pragma once

/* Sees through digits that stand for letters, as in "A55". */
bool initials_are_banned(const char *initials);

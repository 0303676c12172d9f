/* Keeps the scheduler and the disk from holding up the frame thread. */
#pragma once

/* Call on the frame thread. What the system does not allow is left as it was. */
void priority_claim(void);

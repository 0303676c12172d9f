/* Folders and files that survive a pulled plug. Each call sets errno when it fails. */
#pragma once

/* Makes the folder if need be, and takes it for this process. Returns its descriptor, or -1. */
int disk_claim_folder(const char *folder);
/* Once this returns true, a power cut leaves all of `draft` at `path`. */
bool disk_put_in_place(const char *draft, const char *path);

/** Written by the build: what the first screen needs, and what is stored once a game has begun. */
declare const FILES: { version: string; shell: string[]; later: string[] };

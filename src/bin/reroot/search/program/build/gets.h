/* Contest code still calls gets, which glibc has but no longer declares. */
#ifdef __linux__
#ifdef __cplusplus
extern "C"
#endif
char *gets(char *);
#endif

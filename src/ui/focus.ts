/** True once whatever had the focus has been removed or disabled. */
export const isFocusLost = (): boolean => document.activeElement === document.body;

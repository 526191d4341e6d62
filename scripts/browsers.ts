/** The oldest browsers supported. Both builds target them, and the README names them. */
export const OLDEST_BROWSERS = ['chrome106', 'edge106', 'firefox116', 'safari15.4', 'ios15.4']

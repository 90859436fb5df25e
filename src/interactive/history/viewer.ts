export { showReview as watchGame } from '../review-pages.ts';

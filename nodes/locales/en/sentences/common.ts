import { oneOf } from '../../grammar.ts';

export const COMMON_RULES = {
  lead: oneOf(`
    um, umm, uh, uhh, uhm, er, erm, hm, hmm, ah, oh, ugh, oi, yo, hey, hi, hello, ok, okay, alright, all right, right, so
    well, and, now, just, please, kindly, steward, actually, also, anyway, listen, look, sorry, oops, whoops, yeah, like
    quick question, quickly, go ahead and, go on and, lets, time to, do me a (favor|favour) [and], be a dear and
    i (want|need|would like) [you] to, id like [you] to, i (want|need|would like) to know, id like to know, i wonder
    [(can|could) you [please]] (tell|remind) me, do you know, any idea, let me know, (i was|im) [just] (wondering|curious)
    out of (interest|curiosity), <reason>, [oh] (blimey|god|gosh|dear|no wait|wait), hang on, right then, by the way, come on
    good (morning|evening), morning, yep, cool, great, fine, basically, i think, you know [what], lemme (know|see), wanna
    (i|we) (wanna|gotta), you can, feel free to, try to, be sure to, question, computer, i mean, alrighty`),
  /** Why somebody asks. It changes nothing about what they ask, so no word in it negates or sets a condition. */
  reason: `[because|cause|cos|since|so|as] <reasonSubject> <reasonWords>* <reasonTopic>
    [<reasonWords>* (<reasonTopic>|it|them|now|again|already|up|out|back|on|starting)]`,
  reasonSubject: oneOf(`
    i, im, ive, id, we, were, weve, somebody, someone, everyone, [the|my|our] (kids|wife|husband|partner|family|guests)
    (the|my|our) [video|zoom|work] (call|meeting|game|match|internet|wifi|connection|stream|disk|drive), netflix`),
  reasonWords: oneOf(`
    s, is, are, am, have, has, got, a, an, the, my, some, more, on, in, to, for, of, with, it, them, that, this, all, about
    going, gonna, trying, want[s], need[s], can, like, keep[s], really, too, so, bit, now, already, just, again, up, off
    out, back, getting, running, nearly, almost, free, make, take, play, starting, coming, work, video, low, <reasonTopic>`),
  reasonTopic: oneOf(`
    call, meeting, zoom, teams, gaming, game, stream[ing], netflix, bandwidth, internet, wifi, connection, room, space, buffer
    slow, lag[ging|gy], buffering, crawling, choppy, over, done, finished, full, watch[ing|ed], seen, asking, bed, sleep
    heading out, leaving, home, working, hurry, dinner, cooking, love [(that|this) (movie|film|show|one)]`),
  tail: oneOf(`
    please, pls, thanks, thank you, cheers, ta, mate, man, buddy, for me, for us, for now, right now, at the moment
    right away, straight away, real quick, um, uh, umm, ok, okay, then, if you (can|could|would)
    yeah, though, <reason>, quickly, asap, by the way, exactly, at all, or what, or not, love, dude`),
  tag: '(will|would|can|could) you',
  politeLead:
    '(can|could|would|will) you|(can|could) we|(can|could) i (get|have)|[do] you mind|would you mind|any chance you (can|could)',

  box: '[the|my|our] (box|nas|server|seedbox|downloader|client|qbittorrent|transmission|deluge)',
  things: 'download[s]|torrent[s]|transfer[s]',
  everything: oneOf(`
    everything [else], the whole (thing|queue), all, (it|them) all, all of (it|them), downloading, the [whole] lot, [all] the (rest|others)
    [all [of]] [the|my|our] [other] (downloads|torrents|transfers), every [single] (download|torrent), all downloading`),
  pronoun: '[the|my] (it|this|that|one)|(this|that) (one|download|torrent|film|movie|show)',
  notATitle: `[the|my|this|that] ${oneOf(`
    it, this, that, them, those, these, one, movie, film, music, video, song, download, torrent, you, both, playing
    playback, timer[s], alarm[s], (first|second|third|last) [one]`)}`,
  beforeTitle:
    '[um|uh] [downloading|seeding] [both] [(the|my|that) (movie|film|show|series|download|torrent) [of|for|called|named]|my|that]',
  afterTitle: '<things>|one|iso|too|as well|both|film|movie',
  betweenTitles: 'and [also]|plus|as well as|along with|also',
};

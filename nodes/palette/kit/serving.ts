import { Routes } from '../../doors/web/routes.ts';
import { systemClock } from '../../lib/clock.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { defineNode, type Register, type Running } from './define.ts';
import type { Form } from './form.ts';

/** For a type of node whose instances take HTTP clients. They share one set of routes. */
export function defineServingNode(form: Form, setUp: (running: Running, routes: Routes) => void): Register {
  return (RED) => {
    const routes = new Routes(systemClock);
    RED.httpNode.use((request, response, next) => routes.take(request, response) || next());
    defineNode(form, (running) => setUp(running, routes))(RED);
  };
}

export function assertServesHttp({ RED }: Running): void {
  if (RED.settings.httpNodeRoot === false) throw badSetting('httpNodeRoot', t('web.httpOff'));
}

import { html } from 'hono/html';
import { notice, sample } from './notice.ts';

export const privacy = notice(
  '/privacidade/',
  'Política de privacidade',
  html`${sample('o controlador, o encarregado e os prazos de guarda')}
    <p>Versão 1.</p>
    <h2>O que guardamos, e para quê</h2>
    <ul>
      <li>
        Um ID aleatório, seu progresso, suas partidas e seu apelido, se você escolher um: para o
        jogo funcionar. O apelido aparece nos rankings, nos desafios e para o seu clã.
      </li>
      <li>Suas mensagens ao suporte, com os dados técnicos do aparelho: para atender você.</li>
      <li>
        Saldo, itens, extrato, pagamentos e resgates: para nada se perder nem ser cobrado duas
        vezes.
      </li>
      <li>
        Se você entrar pelo site: o identificador da sua conta nele e os dados que ele enviar, como
        e-mail, CPF e se você é maior de idade.
      </li>
      <li>
        Se você pagar por Pix: seu e-mail e, onde for exigido, seu CPF. Eles são enviados ao
        provedor do pagamento.
      </li>
      <li>
        Cada aceite, mudança e retirada de consentimento, com versão dos termos, data, hora e
        idioma: como comprovante.
      </li>
    </ul>
    <p>
      Os jogos não usam cookies. O navegador guarda sua sessão e preferências como o som. Jogadas
      não tem conta nem guarda dados seus.
    </p>
    <h2>Anúncios e medição</h2>
    <p>
      Anúncios personalizados são opcionais e começam desligados. Os jogos não mostram anúncios por
      conta própria: sua escolha fica registrada para o site que os exibe. Esse site também pode
      medir o que acontece no jogo, como o início de uma fase, conforme a política dele.
    </p>
    <h2>Seus direitos</h2>
    <p>Em Carteira › Privacidade, a qualquer momento, você pode:</p>
    <ul>
      <li>baixar seus dados em um arquivo;</li>
      <li>ligar ou desligar os anúncios personalizados;</li>
      <li>retirar o consentimento, sem perder saldo nem progresso;</li>
      <li>
        apagar seus dados. Se houver algo em andamento, como um resgate, o jogo pede que você espere
        terminar.
      </li>
    </ul>
    <p>O apelido se corrige no Perfil.</p>
    <h2>O que fica depois de apagar</h2>
    <p>
      Os lançamentos do extrato e os registros de pagamentos e de partidas ficam guardados, sem
      apelido, e-mail, CPF nem ligação com sua conta no site. O provedor do pagamento mantém os
      próprios registros.
    </p>`,
);

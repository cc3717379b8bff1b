/** What a visitor reads in place of a form. No widget shows these texts, so they stay out of the widgets' files. */

const ENGLISH = {
  unavailable: 'Form not available',
  notSent: 'Your form was not sent',
  notFound: 'This address has no form. Check that you have the whole link.',
  gone: 'This form is no longer available. Please contact whoever sent you the link.',
  tooLarge: 'It is too large. A file may have 5 MB.',
  tryAgain: 'Please try again in a moment.',
  goBack: "Your browser's Back button leads to what you typed.",
};

// Written by a language model, and not reviewed by native speakers.
const NOTICES = new Map<string, typeof ENGLISH>(
  Object.entries({
    en: ENGLISH,
    ar: {
      unavailable: 'النموذج غير متاح',
      notSent: 'لم يتم إرسال النموذج',
      notFound: 'لا يوجد نموذج على هذا العنوان. تأكد من أن الرابط كامل.',
      gone: 'لم يعد هذا النموذج متاحًا. يرجى التواصل مع من أرسل إليك الرابط.',
      tooLarge: 'حجمه كبير جدًا. الحد الأقصى للملف 5 ميغابايت.',
      tryAgain: 'يرجى المحاولة مرة أخرى بعد قليل.',
      goBack: 'يعيدك زر الرجوع في المتصفح إلى ما كتبته.',
    },
    de: {
      unavailable: 'Formular nicht verfügbar',
      notSent: 'Ihr Formular wurde nicht gesendet',
      notFound: 'Unter dieser Adresse gibt es kein Formular. Prüfen Sie, ob der Link vollständig ist.',
      gone: 'Dieses Formular gibt es nicht mehr. Bitte wenden Sie sich an den Absender des Links.',
      tooLarge: 'Es ist zu groß. Eine Datei darf höchstens 5 MB haben.',
      tryAgain: 'Bitte versuchen Sie es gleich noch einmal.',
      goBack: 'Mit „Zurück“ im Browser kommen Sie zu Ihren Eingaben.',
    },
    es: {
      unavailable: 'Formulario no disponible',
      notSent: 'El formulario no se ha enviado',
      notFound: 'No hay ningún formulario en esta dirección. Compruebe que el enlace esté completo.',
      gone: 'Este formulario ya no está disponible. Póngase en contacto con quien le envió el enlace.',
      tooLarge: 'Es demasiado grande. Un archivo puede tener hasta 5 MB.',
      tryAgain: 'Vuelva a intentarlo en un momento.',
      goBack: 'El botón Atrás del navegador le lleva a lo que escribió.',
    },
    fr: {
      unavailable: 'Formulaire indisponible',
      notSent: 'Votre formulaire n’a pas été envoyé',
      notFound: 'Il n’y a pas de formulaire à cette adresse. Vérifiez que le lien est complet.',
      gone: 'Ce formulaire n’est plus disponible. Contactez la personne qui vous a envoyé le lien.',
      tooLarge: 'Il est trop volumineux. Un fichier peut faire 5 Mo au plus.',
      tryAgain: 'Veuillez réessayer dans un instant.',
      goBack: 'Le bouton Retour du navigateur vous ramène à votre saisie.',
    },
    hi: {
      unavailable: 'फ़ॉर्म उपलब्ध नहीं है',
      notSent: 'आपका फ़ॉर्म नहीं भेजा गया',
      notFound: 'इस पते पर कोई फ़ॉर्म नहीं है। जाँच लें कि लिंक पूरा है।',
      gone: 'यह फ़ॉर्म अब उपलब्ध नहीं है। कृपया लिंक भेजने वाले से संपर्क करें।',
      tooLarge: 'यह बहुत बड़ा है। फ़ाइल अधिकतम 5 MB की हो सकती है।',
      tryAgain: 'कृपया थोड़ी देर में फिर कोशिश करें।',
      goBack: 'ब्राउज़र का बैक बटन आपको आपकी भरी हुई जानकारी पर ले जाएगा।',
    },
    it: {
      unavailable: 'Modulo non disponibile',
      notSent: 'Il modulo non è stato inviato',
      notFound: 'A questo indirizzo non c’è alcun modulo. Il link potrebbe essere incompleto.',
      gone: 'Questo modulo non è più disponibile. Si prega di contattare chi ha inviato il link.',
      tooLarge: 'È troppo grande. Un file può avere al massimo 5 MB.',
      tryAgain: 'Si prega di riprovare tra poco.',
      goBack: 'Il pulsante Indietro del browser riporta ai dati inseriti.',
    },
    ja: {
      unavailable: 'フォームを利用できません',
      notSent: 'フォームは送信されませんでした',
      notFound: 'このアドレスにフォームはありません。リンクが途切れていないかご確認ください。',
      gone: 'このフォームは受付を終了しました。リンクの送信者にお問い合わせください。',
      tooLarge: 'サイズが大きすぎます。ファイルは5 MBまでです。',
      tryAgain: 'しばらくしてからもう一度お試しください。',
      goBack: 'ブラウザの「戻る」ボタンで入力内容に戻れます。',
    },
    ko: {
      unavailable: '양식을 사용할 수 없습니다',
      notSent: '양식이 전송되지 않았습니다',
      notFound: '이 주소에는 양식이 없습니다. 링크가 잘리지 않았는지 확인해 주세요.',
      gone: '이 양식은 더 이상 사용할 수 없습니다. 링크를 보낸 분께 문의해 주세요.',
      tooLarge: '용량이 너무 큽니다. 파일은 5MB까지 가능합니다.',
      tryAgain: '잠시 후 다시 시도해 주세요.',
      goBack: '브라우저의 뒤로 버튼을 누르면 입력한 내용으로 돌아갑니다.',
    },
    nl: {
      unavailable: 'Formulier niet beschikbaar',
      notSent: 'Uw formulier is niet verzonden',
      notFound: 'Op dit adres staat geen formulier. Controleer of de link volledig is.',
      gone: 'Dit formulier is niet meer beschikbaar. Neem contact op met de afzender van de link.',
      tooLarge: 'Het is te groot. Een bestand mag maximaal 5 MB zijn.',
      tryAgain: 'Probeer het zo meteen opnieuw.',
      goBack: 'Met de knop Terug van uw browser komt u bij wat u hebt ingevuld.',
    },
    pt: {
      unavailable: 'Formulário indisponível',
      notSent: 'O formulário não foi enviado',
      notFound: 'Não há formulário neste endereço. Verifique se o link está completo.',
      gone: 'Este formulário não está mais disponível. Fale com quem lhe enviou o link.',
      tooLarge: 'É grande demais. Um arquivo pode ter até 5 MB.',
      tryAgain: 'Tente novamente em instantes.',
      goBack: 'O botão Voltar do navegador leva ao que você digitou.',
    },
    zh: {
      unavailable: '表单不可用',
      notSent: '您的表单未能发送',
      notFound: '此地址没有表单。请检查链接是否完整。',
      gone: '此表单已停用。请联系向您发送链接的人。',
      tooLarge: '内容过大。文件不得超过 5 MB。',
      tryAgain: '请稍后再试。',
      goBack: '点击浏览器的“后退”按钮可返回已填写的内容。',
    },
    'zh-Hant': {
      unavailable: '表單無法使用',
      notSent: '您的表單未能送出',
      notFound: '此網址沒有表單。請檢查連結是否完整。',
      gone: '此表單已停用。請聯絡傳送連結給您的人。',
      tooLarge: '內容過大。檔案不得超過 5 MB。',
      tryAgain: '請稍後再試。',
      goBack: '按瀏覽器的「上一頁」可返回已填寫的內容。',
    },
  }),
);

/** The notice for a request that failed, in the first of `languages` that has one. */
export function noticeOf(status: number, isPost: boolean, languages: string[]) {
  const lang = languages.find((tag) => NOTICES.has(tag)) ?? 'en';
  const texts = NOTICES.get(lang) ?? ENGLISH;
  const cause = { 404: texts.notFound, 410: texts.gone, 413: texts.tooLarge }[status] ?? texts.tryAgain;
  return {
    lang,
    title: isPost ? texts.notSent : texts.unavailable,
    lines: isPost ? [cause, texts.goBack] : [cause],
  };
}
